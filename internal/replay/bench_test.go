package replay_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/internal/replay"
)

// longGame lays O pieces side by side for that many minutes, a piece a second.
func longGame(minutes int) string {
	var round string
	for _, moves := range []string{"20 left", "20 right", "11 left\n9", "11 right\n9", "20"} {
		round += moves + "\n1 hard\n39\n"
	}
	const piecesPerRound, spare = 5, 9
	pieces := 60 * minutes
	header := tetrisHead + "mode: endless\ngravity: none\nqueue: " + strings.Repeat("O", pieces+spare)
	return header + "\ninput:\n" + strings.Repeat(round, pieces/piecesPerRound)
}

func BenchmarkCheck(b *testing.B) {
	for _, minutes := range []int{60, 600} {
		text := longGame(minutes)
		b.Run(fmt.Sprint(minutes, "min"), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if report := checkTetris(b, text); report.Pieces != 60*minutes {
					b.Fatal("the game ended after", report.Pieces)
				}
			}
		})
	}
}

func BenchmarkSeekInAnHour(b *testing.B) {
	player, err := replay.NewPlayer(read(b, longGame(60)))
	if err != nil {
		b.Fatal(err)
	}
	const keyframes, keyframeEvery, stride = 360, 600, 7
	for i := 0; b.Loop(); i++ {
		// The last tick before a keyframe is the slowest to reach.
		keyframe := 1 + i*stride%keyframes
		player.Seek(keyframe*keyframeEvery - 1)
	}
}
