package tetris_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/conveyor/conveyor/tetris"
)

func holeIn(row [tetris.Width]tetris.Kind) int { return slices.Index(row[:], tetris.None) }

func TestEachAttackHasOneHoleAndEveryColumnGetsSome(t *testing.T) {
	columns := map[int]bool{}
	sameAsTheNext := 0
	const games = 100
	for seed := range games {
		p := start(t, tetris.Config{Mode: tetris.Versus, Seed: fmt.Sprint(seed)})
		p.Receive(3)
		p.Receive(2)
		p.play("20, hard")
		// The older attack rises first, so it ends above the newer.
		newer, older := holeIn(p.Row(0)), holeIn(p.Row(2))
		got := [...]int{holeIn(p.Row(1)), holeIn(p.Row(3)), holeIn(p.Row(4))}
		want(t, "holes", got, [...]int{newer, older, older})
		want(t, "rows of garbage", p.GarbageLeft(), 5)
		columns[older] = true
		if newer == older {
			sameAsTheNext++
		}
	}
	want(t, "columns that have had a hole", len(columns), tetris.Width)
	want(t, "two attacks seldom share a hole", sameAsTheNext < games/4, true)
}

func TestBeingAttackedDoesNotChangeThePieces(t *testing.T) {
	calm := start(t, tetris.Config{Mode: tetris.Versus})
	attacked := start(t, tetris.Config{Mode: tetris.Versus})
	attacked.Receive(1)
	for range 6 {
		calm.play("20, hard")
		attacked.play("20, hard")
		want(t, "next", fmt.Sprintf("%v", attacked.Next()), fmt.Sprintf("%v", calm.Next()))
	}
	want(t, "height", attacked.Height(), calm.Height()+1)
}

func TestCloneHasAMeterOfItsOwn(t *testing.T) {
	p := start(t, tetris.Config{Mode: tetris.Versus})
	p.Receive(11)
	clone := p.Clone()
	p.play("20, hard").Receive(1)
	want(t, "the game's meter", fmt.Sprint(p.Incoming()), "3 1")
	want(t, "the clone's meter", fmt.Sprint(clone.Incoming()), "0 11")
}

func TestRowsThatPushACellOutEndTheGame(t *testing.T) {
	for rows, reason := range map[int]tetris.Reason{4: "", 5: tetris.PushedOut} {
		tower := slices.Repeat([][tetris.Width]tetris.Kind{{tetris.Garbage}}, tetris.MaxRows-4)
		p := start(t, tetris.Config{Mode: tetris.Versus, Board: tower})
		p.Receive(rows)
		want(t, fmt.Sprint(rows, " rows"), p.play("20, hard").Reason(), reason)
	}
}

func TestVersusLevelFollowsTheClockAndNotTheLines(t *testing.T) {
	const g = tetris.Garbage
	gapForI := [tetris.Width]tetris.Kind{g, g, g, g, g, tetris.None, g, g, g, g}
	p := start(t, tetris.Config{
		Mode: tetris.Versus, Gravity: tetris.NoGravity, Level: new(2),
		Board: slices.Repeat([][tetris.Width]tetris.Kind{gapForI}, 12), Queue: kinds("III"),
	})
	p.play("cw, hard, 18, cw, hard, 18, cw, hard, 18")
	want(t, "lines and level", fmt.Sprint(p.Lines(), p.Level()), "12 2")
	want(t, "ticks to each rise", fmt.Sprint(p.ticksOf(tetris.LevelUp, 0, 3600)), "[1740 3540]")
	want(t, "level", p.Level(), 4)
}

func TestOnlyVersusReceivesAndOnlyModernHasIt(t *testing.T) {
	alone := start(t, tetris.Config{})
	alone.Receive(4)
	want(t, "the meter in Marathon", fmt.Sprint(alone.Incoming()), "0 0")
	for _, rules := range tetris.Modern.Values() {
		_, err := tetris.New(tetris.Config{Rules: rules, Mode: tetris.Versus})
		want(t, string(rules)+" has Versus", err == nil, rules == tetris.Modern)
		want(t, string(rules)+" lists it for one player", slices.Contains(rules.Modes(), tetris.Versus), false)
	}
}
