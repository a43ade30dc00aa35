"""What the tracker offers: for one fighter, for the GM, and for the whole round."""
