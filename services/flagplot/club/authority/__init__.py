"""The umpire's last word: rulings, holds and rewinds. All of it is for him alone."""
