"""What every roll shares: its costs, its dice, the reactions to it and its card."""
