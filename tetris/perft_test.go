package tetris_test

import (
	"testing"

	"github.com/conveyor/conveyor/tetris"
)

func TestPerftReportsEachPartInOrder(t *testing.T) {
	var reports, parts int
	count := tetris.PerftWithProgress([]tetris.Kind{tetris.T, tetris.I, tetris.O}, func(done, total int) {
		reports++
		parts = total
		if done != reports {
			t.Errorf("report %d: got %d parts done, want %d", reports, done, reports)
		}
	})
	if count != 5578 {
		t.Errorf("got %d sequences, want 5578", count)
	}
	if reports < 2 || reports != parts {
		t.Errorf("got %d reports of %d parts, want several parts and a report of each", reports, parts)
	}
}

func BenchmarkPerft(b *testing.B) {
	queue := kinds("IOLJSZ")
	var placements uint64
	for b.Loop() {
		placements += tetris.Perft(queue)
	}
	b.ReportMetric(float64(placements)/b.Elapsed().Seconds(), "placements/s")
}
