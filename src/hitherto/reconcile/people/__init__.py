"""Which person or body each name stands for, and who stands accused."""
