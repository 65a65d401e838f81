"""`python -m device.tools.solver.solve` writes every game's tables. It needs scipy, from the dev group."""

import argparse

from device.tools.bots import by_game, tables
from device.tools.solver import games
from shared_rules.bots.tables import VERSION


def main(words: list[str] | None = None) -> None:
    solvers = by_game.modules(games)
    parser = argparse.ArgumentParser(description="Writes the bots' tables.")
    parser.add_argument("--game", choices=solvers, action="append", help="may be repeated (default: all)")
    for game in parser.parse_args(words).game or solvers:
        solution = solvers[game].solve()
        if solution.remark:
            print(solution.remark)
        for name, content in solution.tables.items():
            path = tables.folder(game) / f"{name}.bin"
            size = path.write_bytes(bytes([VERSION]) + content)
            print(f"Wrote {path.name}, {size:,} bytes.")


if __name__ == "__main__":
    main()
