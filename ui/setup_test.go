package ui

import (
	"testing"

	"github.com/conveyor/conveyor/tetris"
)

func TestLookingAtOtherRulesKeepsCustomOnes(t *testing.T) {
	r := newRig(t, Options{}).click("Tetris", "Mode", "Mode", "Level", "Custom rules", "Hold", "Back")
	r.sees("Custom: hold off", "Sprint").click("Rules").sees("Basic").lacks("Custom: ")
	r = r.restart(Options{}).click("Tetris", "Rules", "Rules", "Rules", "Rules")
	r.sees("Modern", "Custom: hold off", "Sprint", "scores more. 2")
}

func TestThemeLeavesAChosenClassicThemeAlone(t *testing.T) {
	r := newRig(t, Options{}).click("Settings", "Theme").sees("Theme Daylight In Classic Daylight")
	r.click("In Classic", "Theme", "Theme").sees("Theme Retro In Classic High contrast")
	r.restart(Options{}).click("Settings", "Theme").sees("Theme Factory In Classic High contrast")
}

func TestCustomRulesGiveEveryUsualValue(t *testing.T) {
	r := newRig(t, Options{}).click("Tetris", "Custom rules")
	r.sees("next piece. Usual: 0", "clear adds. Usual: 12", "land. Usual: On")
	r.click("Ghost", "Ghost", "Entry delay", "Back").lacks("changed")
	r.click("Rules", "Rules", "Custom rules").sees("Usual: 10 to 18", "Usual: 17 to 20")
	r.click("Back", "Rules", "Custom rules").sees("Usual: To level 100")
}

func TestSetUpOffersOnlyRulesThatApply(t *testing.T) {
	r := newRig(t, Options{}).click("Tetris", "Rules", "Rules").sees("Classic", "Speed")
	r.click("Custom rules").lacks("Kicks", "Lock reset").click("Back")
	r.click("Mode", "Mode", "Mode", "Mode", "Mode").sees("Zen").lacks("Speed", "Gravity", "Lock delay", "faster")
}

func TestTouchTipOffersOnlyWhatTheRulesHave(t *testing.T) {
	for rules, tip := range map[tetris.Rules]string{tetris.Modern: "swipe up", tetris.Classic: "swipe down"} {
		r := newRig(t, Options{Width: 390, Height: 844})
		r.byTouch = true
		r.click("Tetris")
		want(t, "starting", r.open(well(tetris.Config{Rules: rules}, "")), nil)
		r.wait(1).sees(tip)
	}
}
