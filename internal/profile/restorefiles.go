package profile

import (
	"slices"
	"strings"

	"github.com/conveyor/conveyor/internal/plaintext"
)

// A destination is a folder that a restore adds files to, without writing over any.
type destination struct {
	*restorer
	kind fileKind
	// stems are those of the folder's files.
	stems []string
	// texts has the contents of the folder's files, from the first clash of names on.
	texts map[string]bool
}

func (r *restorer) openDestination(kind fileKind) (*destination, error) {
	stems, err := r.stemsOf(kind)
	return &destination{restorer: r, kind: kind, stems: stems}, err
}

// addAll adds the backup's files of a kind, and counts those that are new.
func (r *restorer) addAll(kind fileKind, count *int) error {
	folder, err := r.openDestination(kind)
	if err != nil {
		return err
	}
	for _, file := range r.from.files[kind] {
		if folder.has(file) {
			continue
		}
		if _, err := folder.add(file); err != nil {
			return err
		}
		*count++
	}
	return nil
}

// canKeepName reports whether a file's name is free here, and means one file in this folder on every system.
func (d *destination) canKeepName(stem string) bool {
	taken := slices.ContainsFunc(d.stems, func(other string) bool { return strings.EqualFold(other, stem) })
	return !taken && isPortable(stem)
}

func isPortable(stem string) bool {
	const longest = 200
	if stem == "" || len(stem) > longest || stem != plaintext.Line(stem) {
		return false
	}
	beforeDot, _, _ := strings.Cut(stem, ".")
	return !strings.ContainsAny(stem, `/\:*?"<>|`) && !deviceName.MatchString(strings.ToLower(beforeDot))
}

// has reports whether a file is here already, perhaps under the name that an earlier restore gave it.
func (d *destination) has(file folderFile) bool {
	if d.canKeepName(file.stem) {
		return false
	}
	if d.texts == nil {
		d.texts = map[string]bool{}
		for _, stem := range d.stems {
			// One that cannot be read is not known to be the same, so the backup's is kept beside it.
			if data, err := d.textOf(d.kind, stem); err == nil {
				d.texts[asText(data)] = true
			}
		}
	}
	return d.texts[asText(file.data)]
}

// asText returns a file as a browser can store it, which is also how two files are compared.
func asText(data []byte) string { return strings.ToValidUTF8(plaintext.Decode(data), "\uFFFD") }

// add writes a file under its own name or else a free one, which it returns.
func (d *destination) add(file folderFile) (stem string, err error) {
	stem = file.stem
	if !d.canKeepName(stem) {
		reserved := slices.Clone(builtInPacks)
		for _, other := range d.from.files[d.kind] {
			reserved = append(reserved, other.stem)
		}
		stem = d.freeName(d.kind.folder, stem, d.kind.extension, reserved...)
	}
	data := file.data
	if d.Store.Files.SmallQuota() {
		data = []byte(asText(data))
	}
	if err := d.Store.Files.Write(d.kind.name(stem), data); err != nil {
		return "", err
	}

	d.stems = append(d.stems, stem)
	if d.texts != nil {
		d.texts[asText(data)] = true
	}
	if stem != file.stem {
		d.result.Renamed = append(d.result.Renamed, d.kind.name(stem))
	}
	return stem, nil
}
