"""Words, their senses and their associates, in layers."""
