"""What the features are built from. It knows none of them."""
