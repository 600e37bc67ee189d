package profile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/store"
)

var settingsFile = store.File[Settings]{
	Name: "settings.toml", Limit: 1 << 20, HandWritten: true,
	Decode: decodeSettings,
	Encode: func(s Settings) ([]byte, error) {
		var text bytes.Buffer
		encoder := toml.NewEncoder(&text)
		encoder.Indent = ""
		err := encoder.Encode(s)
		return text.Bytes(), err
	},
}

// These bound the work on a file that is not settings at all.
const (
	mostLinesInAValue = 64
	mostSettingFaults = 200
)

// A settingsReader gives package toml one statement at a time. Given a whole
// file, it would stop at the first typo, and not say which line a value is on.
type settingsReader struct {
	settings Settings
	// heading is the last line like "[sound]".
	heading string
	// line is where the present statement starts.
	line int
	// setOn has the line of each setting so far, by names like "sound.music".
	setOn map[string]int
	// anyTOML means that at least one statement could be parsed.
	anyTOML bool
	newer   bool
	faults  []error
}

func decodeSettings(data []byte, _ func(string)) (Settings, error) {
	r := settingsReader{settings: DefaultSettings(), line: 1, setOn: map[string]int{}}
	// A file that names no pack is that of a player who has had Starter all along.
	delete(r.settings.Conveyor, chosenPackKey)
	lines := strings.Split(plaintext.Decode(data), "\n")
	for r.line <= len(lines) && len(r.faults) < mostSettingFaults {
		used := r.readStatement(lines[r.line-1:])
		r.line += used
	}
	r.checkSetups()
	switch {
	case r.newer:
		return r.settings, store.ErrNewer
	case !r.anyTOML && len(r.faults) == 0:
		return r.settings, errEmpty
	case !r.anyTOML:
		return r.settings, r.faults[0]
	}
	return r.settings, store.PartlyRead(r.faults...)
}

// looseHeading matches a heading even if it has lost a bracket, so that the settings under it are not misplaced.
var looseHeading = regexp.MustCompile(`^(?:\[+\s*([\w-]+)\s*\]*|([\w-]+)\s*\]+)$`)

// readStatement reads a heading or a setting from the start of some lines, and returns how many it used.
func (r *settingsReader) readStatement(lines []string) (used int) {
	first := strings.TrimSpace(lines[0])
	if first == "" || strings.HasPrefix(first, "#") {
		return 1
	}
	if strings.HasPrefix(first, "[") && r.readHeading(first) {
		return 1
	}
	if found := looseHeading.FindStringSubmatch(first); found != nil {
		r.heading = "[" + cmp.Or(found[1], found[2]) + "]"
		r.faults = append(r.faults, fmt.Errorf("line %d: the heading should be %s", r.line, plaintext.Name(r.heading)))
		return 1
	}
	longest := 1
	if maySpanLines(first) {
		longest = min(len(lines), mostLinesInAValue)
	}
	for count := 1; count <= longest; count++ {
		if r.readValues(strings.Join(lines[:count], "\n")) {
			return count
		}
	}
	r.ignoreUnparsed(first)
	return 1
}

// ignoreUnparsed notes a line that is not TOML. If the line names a setting, it says what that setting takes.
func (r *settingsReader) ignoreUnparsed(line string) {
	name, _, hasValue := strings.Cut(line, "=")
	fullName := strings.TrimSpace(name)
	if r.heading != "" {
		heading, _, _ := strings.Cut(r.heading, "]")
		fullName = strings.Trim(heading, `[ '"`) + "." + fullName
	}
	section, key, hasKey := strings.Cut(fullName, ".")
	reader := r.settings.readerFor(section, key)
	if hasValue && hasKey && reader != nil {
		r.ignore(r.line, fullName, "should be "+reader.should)
		return
	}
	r.ignore(r.line, fmt.Sprintf("%.40q", line), `is not like name = 5 or name = "text"`)
}

// maySpanLines reports whether a line opens a list, a table or a long text.
func maySpanLines(line string) bool {
	return strings.ContainsAny(line, "[{") || strings.Contains(line, `"""`) || strings.Contains(line, "'''")
}

func (r *settingsReader) readHeading(line string) (parsed bool) {
	var sections map[string]toml.Primitive
	if _, err := toml.Decode(line, &sections); err != nil {
		return false
	}
	r.heading = line
	r.anyTOML = true
	return true
}

// readValues takes the settings in one statement, if it is TOML.
func (r *settingsReader) readValues(statement string) (parsed bool) {
	var sections map[string]toml.Primitive
	meta, err := toml.Decode(r.heading+"\n"+statement, &sections)
	if err != nil {
		return false
	}
	r.anyTOML = true
	for _, section := range slices.Sorted(maps.Keys(sections)) {
		if section == "format" {
			r.readFormat(meta, sections[section])
			continue
		}
		var values map[string]toml.Primitive
		if meta.PrimitiveDecode(sections[section], &values) != nil || values == nil {
			r.ignore(r.line, section, "is not a section")
		}
		for _, key := range slices.Sorted(maps.Keys(values)) {
			r.readValue(meta, section, key, values[key])
		}
	}
	return true
}

// readFormat checks the version, which a person may leave out of a file that they write.
func (r *settingsReader) readFormat(meta toml.MetaData, value toml.Primitive) {
	var version int
	err := meta.PrimitiveDecode(value, &version)
	if err == nil {
		err = checkFormat(version)
	}
	if errors.Is(err, store.ErrNewer) {
		r.newer = true
	} else if err != nil {
		r.ignore(r.line, "format", fmt.Sprint("should be ", format))
	}
}

func (r *settingsReader) readValue(meta toml.MetaData, section, key string, value toml.Primitive) {
	fullName := section + "." + key
	if earlier, set := r.setOn[fullName]; set {
		r.ignore(r.line, fullName, fmt.Sprint("was already set on line ", earlier))
		return
	}
	reader := r.settings.readerFor(section, key)
	if reader == nil {
		r.ignore(r.line, fullName, "is not a setting")
		return
	}
	accepted := reader.read(meta, value)
	if !accepted {
		r.ignore(r.line, fullName, "should be "+reader.should)
		return
	}
	r.setOn[fullName] = r.line
}

// checkSetups comes last, because an option's choices depend on the other options.
func (r *settingsReader) checkSetups() {
	for _, kind := range match.Kinds() {
		options := r.settings.setupSections()[kind]
		_, refused := setupFrom(kind, options)
		for _, key := range refused {
			fullName := string(kind) + "." + key
			r.ignore(r.setOn[fullName], fullName, "is not one of its choices")
			delete(options, key)
		}
	}
}

func (r *settingsReader) ignore(line int, what, why string) {
	r.faults = append(r.faults, fmt.Errorf("line %d: %s %s, so it is ignored", line, plaintext.Name(what), why))
}
