"""Chips on felt, in millimetres and seconds. Internal to Flickbox: any name here may change."""
