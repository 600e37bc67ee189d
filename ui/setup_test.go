package ui

import (
	"testing"

	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/tetris"
)

func TestLookingAtOtherRulesKeepsCustomOnes(t *testing.T) {
	skipIfShort(t)
	r := newRig(t, Options{}).click("Tetris", "Mode", "Mode", "Level", "Custom rules", "Hold", "Back")
	r.sees("Custom: hold off", "Sprint").click("Basic").sees("Basic rules").lacks("Custom: ")
	r = r.restart(Options{}).click("Tetris", "HATETRIS", "Classic", "Modern")
	r.sees("Modern, 1 rule changed", "Custom: hold off", "Sprint", "Level 2")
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
	r.click("Classic", "Custom rules").sees("Usual: 10 to 18", "Usual: 17 to 20")
	r.click("Back", "Master", "Custom rules").sees("Usual: To level 100")
}

func TestSetUpOffersOnlyRulesThatApply(t *testing.T) {
	r := newRig(t, Options{}).click("Tetris", "Classic").sees("Classic rules", "Speed")
	r.click("Custom rules").lacks("Kicks", "Lock reset").click("Back")
	r.click("Mode", "Mode", "Mode", "Mode", "Mode").sees("Zen").lacks("Speed", "Gravity", "Lock delay", "is faster")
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

func TestCardChoosesItsRulesAndThenStartsThem(t *testing.T) {
	r := newRig(t, Options{}).click("Tetris").press("rules/master").sees("Master rules", "Start")
	r.keys("Enter").sees("Grade", "Master rules").lacks("Start")
}

func TestEachCardShowsTheBestOfTheGameThatItLeadsTo(t *testing.T) {
	r := newRig(t, Options{}).click("Tetris", "Level", "Start").lose()
	best := "Best " + wording.Number(r.profile.Scores.Get().Tables[0].Entries[0].Score)
	r.home().click("Tetris").wantOn("rules/modern", best).wantOn("rules/basic", "No score yet")
	r.press("rules/basic").wantOn("rules/modern", best).sees("No scores with these choices yet")
	r.press("rules/modern", "level").wantOn("rules/modern", "No score yet")
}

func TestHandlingIsOneClickFromTheSetUp(t *testing.T) {
	newRig(t, Options{}).click("Tetris").press("handling").sees("Test area").keys("Escape").sees("Modern rules")
}
