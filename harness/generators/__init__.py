"""Builders of hard inputs. Each file is named for what it builds."""
