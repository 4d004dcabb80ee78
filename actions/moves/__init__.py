"""One small action for each move that a shopper makes. data/rules.yml says which intent runs which."""
