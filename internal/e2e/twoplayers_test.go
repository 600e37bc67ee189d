//go:build linux

package e2e

import (
	"fmt"
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/match"
)

// These tests play each game for two with two devices. The saved input shows which seat each device has moved.

// saveTicks is long enough for the game in play to be saved.
const saveTicks = 90

// dropUntilLost loses a round by dropping every piece where it appears. It is done before the break is.
func (g *guest) dropUntilLost(drop func()) {
	const drops, ticksApart = 16, 4
	for range drops {
		drop()
		g.play(ticksApart)
	}
}

// loseByTheKeys waits out the break before each of some rounds, and loses it.
func (g *guest) loseByTheKeys(rounds int) {
	for range rounds {
		g.play(match.BreakTicks)
		g.dropUntilLost(func() { g.tapKeys(ebiten.KeySpace) })
	}
}

// joinByPadAndKeys gives the first seat to a gamepad and the second to the keyboard, and starts the game.
func (g *guest) joinByPadAndKeys() {
	g.holdPad()
	g.awaitSpot("join/1")
	g.pad("A")
	g.tapKeys(ebiten.KeyEnter)
	g.pad("A")
}

func TestVersusByAGamepadAndTheKeyboard(t *testing.T) {
	folder := newFolder(t)
	g := startGuest(t, folder, desktopSize, "tetris", "--mode", "versus", "--seed", "1")
	g.joinByPadAndKeys()
	g.awaitSpot("well/1")
	g.play(countdownTicks)

	g.pad("Left A LB")
	g.tapKeys(ebiten.KeyArrowRight, ebiten.KeyZ, ebiten.KeySpace)
	g.play(saveTicks)
	wantEventually(t, "each seat's words", folder.wordsBySeat, "[[left cw hold] [right ccw hard]]")

	g.dropUntilLost(func() { g.pad("Up") })
	g.awaitWords("Round to Player 2")
	g.loseByTheKeys(3)
	game := folder.awaitFinished()
	if len(game.Players) != match.MostSeats {
		t.Fatalf("got %d players in the report, want %d", len(game.Players), match.MostSeats)
	}
	want(t, "the gamepad's rounds", game.Players[0].Wins, 3)
	want(t, "the keyboard's rounds", game.Players[1].Wins, 1)
}

func TestTeamByAGamepadAndTheKeyboard(t *testing.T) {
	// This block has a row of three holes at its top right, and one hole at its bottom right.
	folder := folderWithPack(t, "8FFE")
	g := startGuest(t, folder, desktopSize, "arcade", "--mode", "team")
	g.joinByPadAndKeys()
	g.play(countdownTicks + match.Second)
	g.awaitSpot("block/1")

	// The seats take turns, so a press that reached the other's hand would put its part somewhere else.
	g.tapKeys(ebiten.KeyDigit2)
	g.pad("Y Down Down Down")
	// The single is the gamepad's, so its key must leave the bar in the hand.
	g.tapKeys(ebiten.KeyDigit1)
	g.pad("Right Right")
	g.tapKeys(ebiten.KeyEnter)
	g.pad("A")
	g.play(saveTicks)
	wantEventually(t, "each seat's words", folder.wordsBySeat, "[[place 1 single 0 3,3] [place 1 bar 0 1,0]]")

	// The keyboard rushes that block to the gate, and then three open ones.
	g.PressKey(ebiten.KeySpace)
	eventually(t, "the game to be lost", func() bool {
		g.play(match.Second)
		return len(folder.list("replays/*.replay")) > 0
	})
	want(t, "the blocks' points", fmt.Sprint(folder.awaitFinished().Judged), "[1 -1 -1 -1]")
}

// seedWithOneHole returns a seed whose Duel starts with a block that one single fills, and the place of its hole.
func seedWithOneHole(t *testing.T) (seed string, hole forms.Point) {
	for n := range 100 {
		seed = fmt.Sprint(n)
		duel := must(match.DuelSetup(match.Person).Current().Seeded(seed).Start()).(*match.Duel)
		way := duel.Belt().Engine.Belt()[0].Block.BestWay()
		if len(way) == 1 && way[0].Part.Shape == conveyor.Single {
			return seed, way[0].At
		}
	}
	t.Fatal("no seed starts with a block of one hole")
	return "", hole
}

func TestDuelByTheMouseAgainstTheKeys(t *testing.T) {
	seed, hole := seedWithOneHole(t)
	folder := newFolder(t)
	g := startGuest(t, folder, desktopSize, "duel", "--seed", seed)
	g.clickAt(middle(g.awaitSpot("join/1")))
	g.tapKeys(ebiten.KeyEnter, ebiten.KeyEnter)
	well := g.awaitSpot("well/1")
	g.play(countdownTicks + match.Second)

	// Alone in Tetris, a click and a drag would turn the piece and move it.
	g.clickAt(middle(well))
	g.setMouseButton(true)
	g.moveMouse(middle(well).Add(image.Pt(well.Dx()/3, 0)))
	g.setMouseButton(false)

	// Alone in Conveyor, these keys would swap the carried part for a tee, move the cursor and rush.
	g.moveMouse(middle(g.awaitSpot("bin/single")))
	g.setMouseButton(true)
	g.tapKeys(ebiten.KeyDigit4, ebiten.KeyArrowRight, ebiten.KeySpace)
	g.moveMouse(cellOf(g.awaitSpot("block/1"), hole.X, hole.Y))
	g.setMouseButton(false)
	g.play(saveTicks)
	wantedWords := fmt.Sprintf("[[place 1 single 0 %d,%d] [right hard]]", hole.X, hole.Y)
	wantEventually(t, "each seat's words", folder.wordsBySeat, wantedWords)

	// The mouse rushes its block to the gate, and then three open ones.
	rush := middle(g.awaitSpot("button/Rush"))
	eventually(t, "the belt to lose the round", func() bool {
		g.moveMouse(rush)
		g.setMouseButton(true)
		g.play(match.Second / 2)
		g.setMouseButton(false)
		return g.says("Round to Player 2")
	})
	g.loseByTheKeys(3)
	var kept []string
	eventually(t, "the match's replay", func() bool {
		kept = folder.list("replays/*.replay")
		return len(kept) > 0
	})
	type duelReport struct {
		Players [match.MostSeats]match.BeltReport
	}
	seats := reportOn[duelReport](t, folder.read(kept[0])).Players
	belt := seats[match.BeltSeat]
	want(t, "the blocks' points", fmt.Sprint(belt.Judged), "[1 -1 -1 -1]")
	want(t, "the rows that the belt sent", belt.Sent, 1)
	want(t, "the mouse's rounds", belt.Wins, 3)
	want(t, "the keys' rounds", seats[match.WellSeat].Wins, 1)
}
