package profile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"github.com/conveyor/conveyor/internal/codes"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/store"
)

const (
	replayFolder    = "replays"
	replayExtension = ".replay"
)

func replayName(id string) string { return replayFolder + "/" + id + replayExtension }

// recordedID matches the IDs that the game gives. A file under any other name
// is the player's own, and is never deleted or written over.
var recordedID = regexp.MustCompile(`^\d{8}-\d{6}-\d{3}-[a-z]+-[0-9a-f]{4}$`)

// orderFile lists the replays' IDs, the first played first. Names and file times
// follow the clock, so they give the wrong order once it has been set back.
var orderFile = jsonFile[[]string]("replay-order.json")

// A replayFile is a file among the replays. Its id is its name without the extension.
type replayFile struct {
	id   string
	size int64
}

// replayFiles lists the replays, the first played first. Those that are new to orderFile come last, by name.
func (p *Profile) replayFiles() ([]replayFile, error) {
	entries, err := p.Store.Files.List(replayFolder)
	var files []replayFile
	for _, entry := range entries {
		if id, ok := strings.CutSuffix(entry.Name, replayExtension); ok {
			files = append(files, replayFile{id, entry.Size})
		}
	}
	order, _ := orderFile.Peek(p.Store)
	places := map[string]int{}
	for i, id := range order {
		places[id] = i + 1
	}
	lastPlace := len(order) + 1
	place := func(file replayFile) int { return cmp.Or(places[file.id], lastPlace) }
	slices.SortStableFunc(files, func(a, b replayFile) int { return cmp.Compare(place(a), place(b)) })
	return files, err
}

// reorderReplays moves some replays to the start of the order, and some to its end.
func (p *Profile) reorderReplays(first, last []string) {
	files, err := p.replayFiles()
	if err != nil {
		return
	}
	var between []string
	for _, file := range files {
		if !slices.Contains(first, file.id) && !slices.Contains(last, file.id) {
			between = append(between, file.id)
		}
	}
	// A replay that is missing from the order counts as the latest, so a failure here loses nothing.
	_ = orderFile.Replace(p.Store, slices.Concat(first, between, last))
}

func (p *Profile) headerOf(name string) (*replay.Replay, error) {
	data, err := p.Store.Files.Read(name, replay.MaxBytes)
	if err != nil {
		return nil, err
	}
	// The header keeps parts of its text, so the input, which may be megabytes long, is left behind.
	const inputLine = "\ninput:\n"
	if at := bytes.Index(data, []byte(inputLine)); at >= 0 {
		data = data[:at+len(inputLine)]
	}
	return replay.ParseHeader(plaintext.Decode(data))
}

// recording returns the header of the file that the game itself keeps under an ID, or nil.
func (p *Profile) recording(id string) *replay.Replay {
	if !recordedID.MatchString(id) {
		return nil
	}
	header, err := p.headerOf(replayName(id))
	if err != nil || header.ID != id {
		return nil
	}
	return header
}

// hasMorePlayThan reports whether a replay has more of a game than another one of the same game.
func hasMorePlayThan(r, other *replay.Replay) bool {
	return other.Unfinished() && (!r.Unfinished() || r.Result.Ticks > other.Result.Ticks)
}

// writeReplay keeps a game as the last played. It writes over nothing but an earlier save of the same recording.
func (p *Profile) writeReplay(r *replay.Replay) error {
	id := r.ID
	kept := p.recording(id)
	switch {
	case kept != nil && !hasMorePlayThan(r, kept):
		return nil
	case kept == nil && (!recordedID.MatchString(id) || p.exists(replayName(id))):
		id = p.freeName(replayFolder, cmp.Or(id, "unfinished"), replayExtension)
	}
	if err := p.Store.Files.Write(replayName(id), r.Format()); err != nil {
		return err
	}
	p.reorderReplays(nil, []string{id})
	return nil
}

// exists reports whether a name is taken, or may be.
func (p *Profile) exists(name string) bool {
	_, err := p.Store.Files.Read(name, 0)
	return !errors.Is(err, fs.ErrNotExist)
}

// Keep saves a replay and nothing else, as for a game of the bot's.
func (p *Profile) Keep(r *replay.Replay) {
	p.Store.Go(store.Job{What: "save the replay", Retry: true, Run: func() error { return p.writeReplay(r) }})
}

// LoadReplay reads a kept game, and calls done from the Store's Poll.
func (p *Profile) LoadReplay(id string, done func(*replay.Replay, error)) {
	var r *replay.Replay
	p.Store.Go(store.Job{
		What: "open " + plaintext.Name(id) + replayExtension, Unlocked: true,
		Run: func() error {
			if strings.ContainsAny(id, `/\`) {
				return fmt.Errorf("%q is not a replay's name", id)
			}
			data, err := p.Store.Files.Read(replayName(id), replay.MaxBytes)
			if err == nil {
				r, err = codes.ReadReplay(bytes.NewReader(data))
			}
			return err
		},
		Done: func(err error) { done(r, err) },
	})
}
