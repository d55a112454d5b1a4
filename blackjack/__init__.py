"""A blackjack table for the browser. The public names are listed in docs/public-names.md."""
