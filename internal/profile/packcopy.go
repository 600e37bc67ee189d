package profile

import (
	"bytes"
	"strings"

	"github.com/conveyor/conveyor/conveyor"
)

// This file titles the copy that a save keeps of a version from elsewhere.

// withFreeTitle returns a pack's text with a number after its title, if that is among some others.
// The rest of the text stays as its author wrote it, where it can.
func withFreeTitle(text []byte, taken []string) ([]byte, error) {
	pack, _, err := conveyor.ReadPack(bytes.NewReader(text))
	if err != nil {
		return nil, err
	}
	title := pack.Title
	pack.Title = TitleUnlike(title, taken)
	// A pack with no title goes by its file's name, which is free.
	if title == "" || pack.Title == title {
		return text, nil
	}
	changed := bytes.Replace(text, []byte("title: "+title), []byte("title: "+pack.Title), 1)
	reread, _, err := conveyor.ReadPack(bytes.NewReader(changed))
	if err == nil && reread.Title == pack.Title {
		return changed, nil
	}
	return pack.Format()
}

// storedTitles lists the titles of all packs but the player's file of one ID.
// It is for a Job, which must leave the cache alone, so it reads the files.
func (p *Profile) storedTitles(butID string) []string {
	titles := []string{MixedTitle}
	for _, id := range builtInPacks {
		titles = append(titles, Original(id).Title)
	}
	// A pack that cannot be listed or read is not shown either, so its title is free.
	entries, _ := p.Store.Files.List(packFolder)
	for _, entry := range entries {
		id, isPack := strings.CutSuffix(entry.Name, packExtension)
		if !isPack || id == butID {
			continue
		}
		text, _ := p.packText(id)
		pack, _, _ := conveyor.SalvagePack(bytes.NewReader(text))
		titles = append(titles, ownPack(id, pack).Name())
	}
	return titles
}
