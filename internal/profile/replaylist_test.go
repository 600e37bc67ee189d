package profile

import (
	"fmt"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/internal/store"
)

// replayReads counts the replays that are read.
type replayReads struct {
	store.Files
	count int
}

func (f *replayReads) Read(name string, limit int64) ([]byte, error) {
	if strings.HasSuffix(name, replayExtension) {
		f.count++
	}
	return f.Files.Read(name, limit)
}

func TestListingReadsAnEndedGameOnceAndCanBeCancelled(t *testing.T) {
	files := &replayReads{Files: store.Open(t.TempDir())}
	put := func(number, score int) {
		const text = "conveyor-replay 1\ngame: tetris\nid: %s\nresult: ticks=1 score=%d reason=quit\ninput:\n1\n"
		id := fmt.Sprintf("20261201-%06d-000-tetris-0000", number)
		err := files.Write(replayName(id), fmt.Appendf(nil, text, id, score))
		if err != nil {
			t.Fatal(err)
		}
	}
	p := Open(files)
	list := func(cancel bool) string {
		var scores []int64
		files.count = 0
		gate := make(chan struct{})
		p.Store.Go(store.Job{Unlocked: true, Run: func() error { <-gate; return nil }})
		listing := p.ListReplays(func(kept []SavedReplay, _ error) {
			for _, game := range kept {
				scores = append(scores, game.Header.Result.Score)
			}
		})
		if cancel {
			listing.Cancel()
		}
		close(gate)
		p.Store.Flush()
		p.Store.Poll()
		return fmt.Sprint(scores, " by reads: ", files.count)
	}
	put(1, 1)
	put(2, 2)
	got := []string{list(true), list(false), list(false)}
	put(1, 100)
	got = append(got, list(false))
	const wanted = "[] by reads: 0, [2 1] by reads: 2, [2 1] by reads: 0, [2 100] by reads: 1"
	if all := strings.Join(got, ", "); all != wanted {
		t.Errorf("got %s, want %s", all, wanted)
	}
}

func TestTheSavedGameIsParsedOnlyWhenItChanges(t *testing.T) {
	p := Open(store.Open(t.TempDir()))
	put := func(name, text string) {
		err := p.Store.Files.Write(name, []byte(text))
		if err != nil {
			t.Fatal(err)
		}
	}
	put(unfinishedFile.Name, "conveyor-replay 1\ngame: tetris\ninput:\n1\n")
	first := p.readUnfinished()
	again := p.readUnfinished()
	put("parts/"+unfinishedFile.Name+".1", "anything")
	if later := p.readUnfinished(); first == nil || again != first || later == first {
		t.Errorf("got the games at %p, %p and %p, want only the last to be read afresh", first, again, later)
	}
}
