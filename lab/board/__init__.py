"""The board: one component that draws a `Show`, plays its steps and turns gestures into edits."""
