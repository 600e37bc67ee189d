package ui

import (
	"fmt"
	"slices"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/store"
)

// onTheChosenPack starts an arcade game that leaves its blocks to the player's choice.
func onTheChosenPack() Options { return Options{Conveyor: &conveyor.Config{}} }

func (r *rig) tableID() string { return r.recorder().Setup().Table().ID }

// fillOnPar goes on filling blocks until so many have been judged.
func (r *rig) fillOnPar(blocks int) *rig {
	r.t.Helper()
	judged := func() bool { return r.conveyor().Stats().Complete >= blocks }
	return r.repeatUntil("the blocks are judged", judged, func() {
		for _, job := range r.conveyor().Belt() {
			if !job.Complete() {
				r.place(job.Number, job.Block.BestWay())
			}
		}
		r.wait(10)
	})
}

func TestANewPlayerHasMixedAndAnOldOneKeepsTheirPack(t *testing.T) {
	r := newRig(t, onTheChosenPack())
	want(t, "a new player's pack", r.recorder().Setup().Table().Detail, "Mixed pack")
	r = r.keys("M").restart(onTheChosenPack())
	want(t, "the pack once there are settings", r.recorder().Setup().Table().Detail, "Mixed pack")

	for settings, wanted := range map[string]string{
		"format = 1\n[conveyor]\n":                     "Starter pack",
		"format = 1\n[conveyor]\npack = \"foundry\"\n": "Foundry pack",
	} {
		old := onTheChosenPack()
		old.DataDir = t.TempDir()
		if err := store.Open(old.DataDir).Write("settings.toml", []byte(settings)); err != nil {
			t.Fatal(err)
		}
		r = newRig(t, old).keys("M").restart(onTheChosenPack())
		want(t, "an old player's pack", r.recorder().Setup().Table().Detail, wanted)
	}
}

func TestEachGameOfMixedIsANewDrawForTheSameTable(t *testing.T) {
	r := newRig(t, onTheChosenPack()).fillOnPar(5)
	table := r.tableID()
	first := r.conveyorConfig().Pack
	r = r.keys("P").restart(Options{}).click("Continue")
	want(t, "the table of the continued game", r.tableID(), table)
	want(t, "it has the same blocks", slices.Equal(r.conveyorConfig().Pack, first), true)

	r.click("End and score").settle().sees("A new best!").click("Play again")
	want(t, "the table of the next game", r.tableID(), table)
	want(t, "it has the same blocks", slices.Equal(r.conveyorConfig().Pack, first), false)
	want(t, "the best score for the menus", r.conveyorRecords()[0].Value, "2")
}

func TestAnEditedBlockComesEarlyInMixedAndInItsReplay(t *testing.T) {
	const edited conveyor.Block = 0xA5A5
	r := newRig(t, onTheChosenPack())
	unedited := r.tableID()
	foundry := profile.Original("foundry").Pack
	foundry.Entries[0].Name = "Only renamed"
	r.profile.SavePack("foundry", foundry, func(error) {})
	r = r.restart(onTheChosenPack())
	want(t, "the table after a change of name", r.tableID(), unedited)

	foundry = profile.Original("foundry").Pack
	foundry.Entries[0].Block = edited
	r.profile.SavePack("foundry", foundry, func(error) {})
	r = r.restart(onTheChosenPack()).fillOnPar(1)
	want(t, "the second block", r.conveyor().Belt()[0].Block, edited)
	want(t, "it shares the table of the unedited packs", r.tableID() == unedited, false)

	read, err := replay.Parse(string(r.recorder().Snapshot().Format()))
	if err != nil {
		t.Fatal(err)
	}
	_, err = read.Check()
	want(t, "the error in the replay", err, nil)
	want(t, "the replay's table", read.Setup.Table().ID, r.tableID())
	want(t, "blocks in the replay", len(r.conveyorConfig().Pack), 61)
}

func TestAWrittenReplayOfMixedHasTheBlocksOfARealGame(t *testing.T) {
	const text = "conveyor-replay 1\ngame: conveyor\nrevision: 2\npack: mixed\nseed: 7\ninput:\n"
	written, err := replay.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	config, _, _ := match.ConveyorConfig(written.Setup)
	played := veteran(t).start(Options{Conveyor: &conveyor.Config{Seed: "7"}}).conveyorConfig()
	want(t, "the blocks", fmt.Sprint(config.Pack), fmt.Sprint(played.Pack))
}
