//go:build linux

package main

import (
	"fmt"
	"strings"
	"time"
)

// A scene is one way to run a program, with the targets that it is held to.
type scene struct {
	name      string
	arguments []string
	// keys are tapped first. Then the scene is left to settle, and then it is watched.
	keys          []keysym
	settle, watch time.Duration
	// taps is how many presses of Left and Right to time afterwards.
	taps    int
	targets []target
}

var floorScene = scene{name: "floor", watch: 2 * time.Second, taps: 20}

const (
	// stillSettle lets the sound device come to rest.
	stillSettle = 3500 * time.Millisecond
	// stillWatch takes in two of the repaints of a still window.
	stillWatch = 10 * time.Second
)

var gameScenes = []scene{
	{name: "menu", watch: time.Second, targets: []target{{startTime, atMostTimes, 1.1}}},
	{
		name: "tetris", arguments: []string{"tetris", "--gravity", "none"},
		watch: 2 * time.Second, taps: 20, targets: []target{{keyToPixel, atMostTimes, 1}},
	},
	{
		name: "belt", arguments: []string{"arcade"}, keys: []keysym{spaceKey, spaceKey},
		settle: time.Second, watch: 2 * time.Second, targets: inMotion,
	},
	{name: "clears", arguments: []string{"replay", clearsFile}, watch: 2 * time.Second, targets: inMotion},
	{
		// It is watched after the countdown, and before the bot has buried its idle opponent.
		name: "versus", arguments: []string{"tetris", "--mode", "versus", "--opponent", "6", "--seed", "1"},
		settle: 3 * time.Second, watch: 3 * time.Second, targets: []target{keepsUp},
	},
	{
		name: "paused", arguments: []string{"tetris"}, keys: []keysym{pauseKey},
		settle: stillSettle, watch: stillWatch, targets: atRest,
	},
	{name: "editor", arguments: []string{"edit"}, settle: stillSettle, watch: stillWatch, targets: atRest},
}

var (
	keepsUp  = target{frameRate, atLeastTimes, 0.8}
	inMotion = []target{keepsUp, {memory, atMostMore, 20}}
	atRest   = []target{{cpu, atMostTimes, 0.05}}
)

// chooseScenes returns the floor and the scene of a name, or every scene for no name.
func chooseScenes(name string) ([]scene, error) {
	chosen := []scene{floorScene}
	for _, s := range gameScenes {
		if name == "" || name == s.name {
			chosen = append(chosen, s)
		}
	}
	if len(chosen) == 1 {
		return nil, fmt.Errorf("there is no scene %q; there are %s", name, sceneNames())
	}
	return chosen, nil
}

func sceneNames() string {
	var names []string
	for _, s := range gameScenes {
		names = append(names, s.name)
	}
	return strings.Join(names, ", ")
}

const clearsFile = "clears.replay"

// clearsReplay clears four lines about once a second: eight bars lie flat, and two stand beside them.
func clearsReplay() string {
	const (
		clears   = 90
		header   = "conveyor-replay 1\ngame: tetris\nmode: endless\ngravity: none\narr: 0\ndas: 1\nqueue: %s\ninput:\n"
		flatRow  = "2 left\n1 hard\n1 right\n1 hard\n"
		standing = "1 cw\n2 right\n1 left\n1 hard\n1 cw\n2 right\n1 hard\n13\n"
	)
	oneClear := strings.Repeat(flatRow, 4) + standing
	return fmt.Sprintf(header, strings.Repeat("I", 10*clears)) + strings.Repeat(oneClear, clears)
}
