extends Node

var pace := 1.0
