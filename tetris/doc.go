// Package tetris is one engine for five sets of falling-block rules.
//
// Make a [Game] from a [Config] and call [Game.Step] sixty times a second with
// the buttons that are down. The same Config and inputs give the same game on
// every platform. In the well, x grows right from 0 and y grows up from the floor.
//
// A bot searches with [Position], which lists and plays a piece's moves far faster than
// a Game can, and then asks [Game.Route] for the buttons that make the move it has chosen.
package tetris
