package ui

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

// hexGame is a HATETRIS game in hex: pieces are turned, moved to either side and let fall.
var hexGame = strings.Repeat("C00A AAAA AAAA 55AA AAAA AAAA ", 4)

const sprintReplay = "conveyor-replay 1\ngame: tetris\nmode: sprint\nseed: 1\n%sinput:\n60\n"

func (r *rig) copied(text string) *rig {
	r.t.Helper()
	want(r.t, "copying", r.desk.Clipboard.Copy(text), nil)
	return r
}

func (r *rig) watching() *rig {
	r.t.Helper()
	return r.wait(3).sees("Take over")
}

func TestReplaysTakeAPaste(t *testing.T) {
	skipIfShort(t)
	for _, text := range []string{fmt.Sprintf(sprintReplay, ""), hexGame, "C02A AAAA AAAB", "LLLDDDDDU"} {
		newRig(t, Options{}).copied(text).click("Replays").settle().click("Paste").watching()
		newRig(t, Options{}).copied(text).click("Replays").settle().keys("ControlLeft+V").watching()
	}
	r := newRig(t, Options{}).click("Replays").settle()
	r.copied("conveyor-replay 1\ngame: chess").click("Paste").wait(2).sees("Could not paste that: line 2")
	r.copied("how are you?").click("Paste").wait(2).sees("not a replay")
	r.copied("8D73 F9BF").click("Paste").wait(2).sees("Shared blocks", "A pack of 2 blocks.")
}

func TestAReplayPastedAmongPacksSaysWhereItGoes(t *testing.T) {
	for _, text := range []string{fmt.Sprintf(sprintReplay, ""), hexGame} {
		r := newRig(t, Options{Edit: true}).copied(text)
		r.keys("ControlLeft+V").wait(2).sees("Could not paste that", "paste it in Replays")
		r.click("Packs", "Import", "Paste").wait(2).sees("Could not import that")
	}
}

func TestAFileOfShareCodesIsAPack(t *testing.T) {
	skipIfShort(t)
	random := rand.New(rand.NewPCG(1, 1))
	for _, count := range []int{2, 15, 16, 80, 500} {
		for name, between := range map[string]string{"codes.txt": " ", "codes": "\n", "codes.blocks": ","} {
			var text string
			for range count {
				text += fmt.Sprintf("%04X%s", 1+random.IntN(0xFFFE), between)
			}
			newRig(t, Options{}).drop(name, text).sees(fmt.Sprintf("Imported codes, %d blocks", count))
		}
	}
	newRig(t, Options{}).drop("a.blocks", "hello").sees("the pack has no block")
	newRig(t, Options{}).drop("a.txt", "9999 6666").sees("Imported a, 2 blocks")
	newRig(t, Options{}).drop("a.txt", "codes: "+hexGame).sees("Imported a, 24 blocks")
	newRig(t, Options{}).drop("a.txt", "8D73 F9B 8FFF").sees(`"F9B" is not a share code`)
	newRig(t, Options{}).drop("a.txt", "1000\n1101\n0111\n0011").sees("Imported a, 1 block")
	newRig(t, Options{}).drop("a.txt", "1000\n1101\n0111").sees("only 3 of its 4 rows")
}

func TestAHexGameStillPlays(t *testing.T) {
	for _, text := range []string{hexGame, hexGame + "0000 AA", strings.ReplaceAll(hexGame, " ", "")} {
		newRig(t, Options{}).drop("game.txt", text).watching()
	}
}

func TestCodesThatCouldBeEitherAreAskedAbout(t *testing.T) {
	for name, text := range map[string]string{
		"a.txt": "C02A AAAA AAAB 0AAA", "a.blocks": hexGame, "a.replay": "8D73 F9BF",
	} {
		newRig(t, Options{}).drop(name, text).click("Import the blocks").sees("Imported a")
		newRig(t, Options{}).drop(name, text).click("Watch the game").watching()
	}
}

func TestLinksInSentences(t *testing.T) {
	skipIfShort(t)
	const link = "https://example.com/#blocks=8D73,F9BF"
	for _, after := range []string{".", ")", ").", "%22", "”", "'", ">", "!", "。好", "](" + link + ")", " have fun"} {
		r := newRig(t, Options{})
		r.followLink("blocks=8D73,F9BF" + after)
		want(t, "blocks before "+after, fmt.Sprintf("%X", r.conveyorConfig().Pack), "[8D73 F9BF]")
		r = newRig(t, Options{Edit: true}).copied("Try this (" + link + after)
		r.click("Packs", "Import", "Paste").wait(2).sees("Imported Shared blocks, 2 blocks")
	}
	wrapped := link + ",\n8FFF\nand https://example.com/#blocks=9999."
	newRig(t, Options{}).drop("a.txt", wrapped).sees("Imported a, 4 blocks")
	newRig(t, Options{}).drop("a.txt", link+".8FFF").sees(`"F9BF.8FFF" is not a share code`)
}

func TestARaceIsListedByItsTime(t *testing.T) {
	for reason, wanted := range map[string]string{" reason=goal": "1:01.50", " reason=quit": "", "": ""} {
		r := newRig(t, Options{})
		header := "id: race\ndate: 2026-12-01T10:00:00Z\nresult: ticks=3690 score=777" + reason + "\n"
		r.put("replays/race.replay", fmt.Sprintf(sprintReplay, header))
		text := r.click("Replays").settle().sees("Tetris Sprint", wanted).text()
		if strings.Contains(text, "777") || wanted == "" && strings.Contains(text, "1:01.50") {
			t.Errorf("a race with%q shows %q, want no points and the time %q", reason, text, wanted)
		}
	}
}

func TestADroppedBackupIsOffered(t *testing.T) {
	from := newRig(t, Options{}).drop("a.txt", "title: Ночная смена\ncodes: 8D73").settle()
	var saved []byte
	from.profile.BackUp(func(text []byte, err error) {
		want(t, "backing up", err, nil)
		saved = text
	})
	from.settle()
	r := newRig(t, Options{}).drop("a.txt", string(saved)).wait(2).click("Merge").settle()
	r.home().click("Block editor", "Packs").sees("Ночная смена")
}

func TestAReplaysWarningsAreShown(t *testing.T) {
	text := strings.Replace(fmt.Sprintf(sprintReplay, ""), "seed: 1", "seed: abc // note", 1)
	newRig(t, Options{}).drop("a.replay", text).watching().sees("On line 4")
	newRig(t, Options{}).copied(text).click("Replays").settle().click("Paste").watching().sees("On line 4")
}

func TestWrappedGamesAreNotTakenForPacks(t *testing.T) {
	half := len(hexGame) / 2
	for _, text := range []string{
		"> " + hexGame[:half] + "\n> " + hexGame[half:], "```\n" + hexGame + "\n```", "code: " + hexGame,
	} {
		newRig(t, Options{}).drop("a.txt", text).watching()
	}
}

func TestAFaultyPackIsNotSearchedForAGame(t *testing.T) {
	for _, text := range []string{
		"title: 東京特許許可局長今日急遽休暇許可拒否\n#...\n##.\n.###\n..##",
		"Достопримечательности\n#...\n##.\n.###\n..##",
		"title: Taps\ncodes: " + hexGame + "8D7",
	} {
		newRig(t, Options{}).drop("a.txt", text).sees("Could not open a.txt: line")
	}
}
