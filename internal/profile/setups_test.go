package profile_test

import (
	"fmt"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/tetris"
)

func TestEachRuleSetKeepsItsOwnOptions(t *testing.T) {
	s := profile.DefaultSettings()
	s.RememberSetup(match.TetrisSetup(tetris.Config{Mode: tetris.Sprint, Level: new(5), Seed: "once"}))
	s.SwitchRules("basic")
	want(t, "Basic, which has the mode too", fmt.Sprint(s.Tetris), "map[mode:sprint rules:basic]")
	s.SwitchRules("master")
	want(t, "Master, which does not", fmt.Sprint(s.Tetris), "map[rules:master]")
	s.SwitchRules("modern")
	want(t, "Modern again", fmt.Sprint(s.Tetris), "map[level:5 mode:sprint rules:modern]")
}

func TestRememberingASetupLeavesTheChosenPack(t *testing.T) {
	s := profile.DefaultSettings()
	s.Conveyor["pack"] = "mine"
	s.RememberSetup(match.ConveyorSetup(conveyor.Config{Mode: conveyor.Shift, Seed: "once"}, "Another"))
	want(t, "settings", fmt.Sprint(s.Conveyor), "map[mode:shift pack:mine]")
}
