"""Learns the weights of a game's value network by self-play."""
