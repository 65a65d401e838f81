"""Liar's Dice on the phone."""
