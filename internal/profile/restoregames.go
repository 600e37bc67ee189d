package profile

import (
	"errors"
	"slices"

	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/task"
)

// restoredReplayBytes is how much of a browser's 5 MB or so the replays may take after a restore.
const restoredReplayBytes = 3 << 20

// addGames adds the backup's unfinished game and its replays.
func (r *restorer) addGames() error {
	waiting, _, err := unfinishedFile.Load(r.Store)
	if err != nil {
		return err
	}
	here, err := r.gamesHere(waiting)
	if err != nil {
		return err
	}
	if err := r.addReplays(here); err != nil {
		return err
	}
	if waiting != nil {
		// The backup may have the end of the game that was waiting here.
		if kept := r.recording(waiting.ID); kept != nil && !kept.Unfinished() {
			waiting = nil
			err = unfinishedFile.Remove(r.Store)
		}
	}
	return errors.Join(err, r.addUnfinished(here, waiting))
}

// knownGames has the headers of some replays.
type knownGames []*replay.Replay

func (r *restorer) gamesHere(waiting *replay.Replay) (here knownGames, err error) {
	if waiting != nil {
		here = append(here, waiting)
	}
	list, err := r.readHeaders(task.Unwatched)
	for _, kept := range list {
		if kept.Header != nil {
			here = append(here, kept.Header)
		}
	}
	return here, err
}

// havePlayedAsFarAs reports whether an unfinished game has already been played at least as far.
func (games knownGames) havePlayedAsFarAs(game *replay.Replay) bool {
	return game.Unfinished() && slices.ContainsFunc(games, func(known *replay.Replay) bool {
		return known.Origin() == game.Origin() && !hasMorePlayThan(game, known)
	})
}

// addUnfinished offers the backup's game, or puts it among the replays if another game is on offer here.
func (r *restorer) addUnfinished(here knownGames, waiting *replay.Replay) (err error) {
	game := r.from.unfinished
	if game == nil || !game.Unfinished() || here.havePlayedAsFarAs(game) {
		return nil
	}
	if waiting == nil || waiting.Origin() == game.Origin() {
		err = r.putOnOffer(game)
		r.offered = err == nil
		r.offeredStamp = unfinishedFile.Stamp(r.Store)
	} else {
		err = r.writeReplay(game)
	}
	if err == nil {
		r.result.Unfinished = 1
	}
	return err
}

// addReplays adds the replays as ones played before ours, so that ours are not the first to be pruned.
func (r *restorer) addReplays(here knownGames) error {
	folder, err := r.openDestination(replayKind)
	if err != nil {
		return err
	}
	room, err := r.roomForReplays()
	if err != nil {
		return err
	}
	files := r.from.files[replayKind]
	addedAs := make([]string, len(files))
	for _, i := range r.byImportance(files) {
		file := files[i]
		if folder.has(file) || here.haveLaterSaveOf(file) {
			continue
		}
		if r.Store.Files.SmallQuota() && int64(len(file.data)) > room {
			r.result.NoRoom++
			continue
		}
		addedAs[i], err = r.addReplay(folder, file)
		if err != nil {
			break
		}
		room -= int64(len(file.data))
		r.result.Replays++
	}
	if r.result.Replays > 0 {
		added := slices.DeleteFunc(addedAs, func(stem string) bool { return stem == "" })
		r.reorderReplays(added, nil)
	}
	return err
}

func (r *restorer) roomForReplays() (int64, error) {
	room := int64(restoredReplayBytes)
	files, err := r.replayFiles()
	for _, file := range files {
		room -= file.size
	}
	return room, err
}

// byImportance returns the indexes of some replays: those of high scores, and then the rest, the latest first.
func (r *restorer) byImportance(files []folderFile) []int {
	scored := scoredReplays(r.from.scores)
	var first, rest []int
	for i, file := range slices.Backward(files) {
		if scored[file.stem] {
			first = append(first, i)
		} else {
			rest = append(rest, i)
		}
	}
	return append(first, rest...)
}

// recordingIn returns the header of a file that the game itself recorded, or nil for one of the player's own.
func recordingIn(file folderFile) *replay.Replay {
	header, err := replay.ParseHeader(plaintext.Decode(file.data))
	if err != nil || header.ID != file.stem || !recordedID.MatchString(file.stem) {
		return nil
	}
	return header
}

// haveLaterSaveOf reports whether a file is an earlier save of one of the games.
func (games knownGames) haveLaterSaveOf(file folderFile) bool {
	game := recordingIn(file)
	return game != nil && games.havePlayedAsFarAs(game)
}

func (r *restorer) addReplay(folder *destination, file folderFile) (stem string, err error) {
	game := recordingIn(file)
	kept := r.recording(file.stem)
	if game != nil && kept != nil && hasMorePlayThan(game, kept) {
		// Ours is an earlier save of this recording, and a score may point at the name.
		return file.stem, r.Store.Files.Write(replayName(file.stem), file.data)
	}
	return folder.add(file)
}
