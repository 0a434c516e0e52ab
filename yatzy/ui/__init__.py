"""The window: pages, widgets and theme. It draws what the model says and decides no rule."""
