"""A run on points that are images, drawn as images. The playground and the lesson on digits share it."""
