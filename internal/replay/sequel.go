package replay

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/internal/task"
)

// This file writes and reads a sequel: what a recording has gained between two of its snapshots.
// It has the keys "result" and "unranked", and then the new input, all as in a replay.

// Since returns the sequel that leads here from an earlier snapshot of the same recording.
func (r *Replay) Since(earlier *Replay) (sequel []byte, ok bool) {
	known := len(earlier.script.ticks)
	if r.ID != earlier.ID || r.Result == nil || earlier.Result == nil || known > len(r.script.ticks) {
		return nil, false
	}
	from := int32(earlier.Result.Ticks)
	added := 0
	for _, length := range r.script.ticks[known:] {
		added += int(length)
	}
	if earlier.Result.Ticks+added != r.Result.Ticks {
		return nil, false
	}

	sequel = fmt.Appendf(nil, "result: %v\n", r.Result)
	if r.Unranked {
		sequel = fmt.Appendln(sequel, "unranked: yes")
	}
	sequel = fmt.Appendln(sequel, "input:")
	firstNew, _ := slices.BinarySearchFunc(r.checkpoints, from+1, func(c checkpoint, tick int32) int {
		return cmp.Compare(c.tick, tick)
	})
	return r.appendInput(sequel, known, from, r.checkpoints[firstNew:]), true
}

// Extend returns the replay with a sequel added. The two share memory, so a replay may be extended only once.
func (r *Replay) Extend(sequel string) (*Replay, error) {
	if r.Result == nil {
		return nil, errors.New("the replay does not say where it stops")
	}
	p := newParser(sequel)
	p.replay = *r
	if err := p.readSequelKeys(); err != nil {
		return nil, err
	}
	extended := &p.replay
	extended.checkpoints = nil
	ticks, err := p.readInputFrom(int32(r.Result.Ticks), task.Unwatched)
	if err != nil {
		return nil, err
	}
	if int(ticks) != extended.Result.Ticks {
		return nil, p.fail(fmt.Errorf("the input ends at tick %d, and the result at %d", ticks, extended.Result.Ticks))
	}

	known := r.checkpoints
	if last := len(known) - 1; last >= 0 && known[last].tick%checkpointEvery != 0 && len(extended.checkpoints) > 0 {
		// That hash only marked where the earlier snapshot stopped.
		known = known[:last]
	}
	extended.checkpoints = append(known, extended.checkpoints...)
	return extended, nil
}

func (p *parser) readSequelKeys() error {
	for line, ok := p.next(); ok; line, ok = p.next() {
		key, value, _ := SplitKey(line)
		if key == "input" {
			return nil
		}
		if key != "result" && key != "unranked" {
			return p.fail(fmt.Errorf("%.40q is out of place", line))
		}
		if err := p.readKey(key, value); err != nil {
			return p.fail(err)
		}
	}
	return p.fail(errNoInput)
}
