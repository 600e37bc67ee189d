// Command conveyor is the game, and its tools for packs and replays.
package main
