"""`python -m device.tools.solver.solve` writes every game's tables. It needs scipy, from the dev group."""

from device.tools.bots import by_game, tables
from device.tools.solver import games
from shared_rules.bots.tables import VERSION


def main() -> None:
    for game, solver in by_game.modules(games).items():
        solution = solver.solve()
        if solution.remark:
            print(solution.remark)
        for name, content in solution.tables.items():
            path = tables.folder(game) / f"{name}.bin"
            size = path.write_bytes(bytes([VERSION]) + content)
            print(f"Wrote {path.name}, {size:,} bytes.")


if __name__ == "__main__":
    main()
