"""The search behind `medium` and `hard`: whole turns, a beam of them, and combat."""
