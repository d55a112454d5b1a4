"""What to show, as plain data: scenes, frames of motion and translated text."""
