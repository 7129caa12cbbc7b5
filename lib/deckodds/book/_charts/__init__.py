"""A chart, described once as data, and drawn by matplotlib or by Vega-Lite."""
