"""The contract editor and the printed brief."""
