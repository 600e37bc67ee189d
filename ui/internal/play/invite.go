package play

import (
	"github.com/conveyor/conveyor/internal/challenge"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/task"
	"github.com/conveyor/conveyor/ui/internal/host"
)

// This file opens contests, and finds the player's own games for them.

// Invite shows a friend's challenge. If the player has played the same game, as
// when the challenge is the reply to one of their own, it shows the comparison.
func (l *Launcher) Invite(sent *challenge.Challenge, welcome Welcome) {
	s := &contest{stage: l.Stage, launcher: l, sender: sent.Name, welcome: welcome}
	s.theirs = newContestant(sent.Name, sent.Replay, sent.Rival)
	s.menu.Focus(s.buttons()[0].ID)
	l.Stage.Push(s)
	// Replays that cannot be read are passed over in silence, since the challenge can be played without them.
	l.Profile.ListReplays(func(saved []profile.SavedReplay, _ error) {
		for _, id := range s.sameGames(saved) {
			l.Profile.LoadReplay(id, func(record *replay.Replay, err error) {
				if err == nil {
					s.consider(record)
				}
			})
		}
	})
}

// sameGames returns the IDs of the player's latest ended games that can be compared with the rival's.
func (s *contest) sameGames(saved []profile.SavedReplay) (ids []string) {
	// Each has to be played through.
	const most = 10
	for _, kept := range saved {
		header := kept.Header
		ended := header != nil && header.Result != nil && header.Result.Over()
		if !ended || len(ids) == most || !s.theirs.IsSameGame(header.Setup) {
			continue
		}
		// A player who opens their own challenge must not be told that they have tied with it.
		ownChallenge := *header.Result == s.theirs.Result && s.theirs.name == s.launcher.playerName()
		if !ownChallenge {
			ids = append(ids, kept.ID)
		}
	}
	return ids
}

// consider sets an earlier game of the player's beside the rival's, if it is the best that has been found.
func (s *contest) consider(record *replay.Replay) {
	s.stage.InBackground(func() func() {
		found, err := checkContestant(you, record, host.Rester())
		return func() {
			if err != nil || s.justPlayed {
				return
			}
			if s.yours == nil || s.yours.CompareWith(found.Rival).Verdict == challenge.Won {
				s.compareWith(found)
			}
		}
	})
}

// RaceBest starts a race against a kept game, which is the best of its table.
func (l *Launcher) RaceBest(replayID string) {
	from := l.Stage.Top()
	l.Profile.LoadReplay(replayID, func(record *replay.Replay, err error) {
		if err != nil || l.Stage.Top() != from {
			l.Stage.Report(err)
			return
		}
		l.Stage.Await("Loading…", func(report task.Report) func() {
			best, err := checkContestant("Your best", record, report)
			return func() {
				if err != nil {
					l.Stage.Report(err)
					return
				}
				s := &contest{stage: l.Stage, launcher: l, theirs: best}
				l.Stage.Push(s)
				s.race()
			}
		})
	})
}

func (l *Launcher) playerName() string { return l.Profile.Settings.Get().Player.Name }
