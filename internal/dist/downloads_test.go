package main

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"encoding/xml"
	"image/png"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tc-hib/winres"
	winversion "github.com/tc-hib/winres/version"
)

func sampleRelease(system string) release {
	return release{target{system, "arm64"}, "1.2.3-rc1", []byte("program"), []byte("readme"), []byte("licences")}
}

func noError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestVersionsFitEachSystem(t *testing.T) {
	for version, want := range map[string][2]string{
		"1.2.3":                {"1.2.3", "1.2.3"},
		"9.9":                  {"9.9.0", "9.9.0"},
		"1.2.3-rc-1":           {"1.2.3", "1.2.3~rc.1"},
		"1.2.3-4-gabc1234":     {"1.2.3", "1.2.3+4.gabc1234"},
		"1.2.3-rc1-4-gabc1234": {"1.2.3", "1.2.3~rc1+4.gabc1234"},
		"1234567":              {"0.0.0", "0.0.0+1234567"},
		"12ab345":              {"0.0.0", "0.0.0+12ab345"},
		"dev":                  {"0.0.0", "0.0.0+dev"},
	} {
		equal(t, version, [2]string{plainVersion(version), packageVersion(version)}, want)
	}
}

func TestArchivesKeepTheirNames(t *testing.T) {
	for system, ending := range map[string]string{"linux": ".tar.gz", "darwin": ".tar.gz", "windows": ".zip"} {
		archive, err := sampleRelease(system).archive()
		noError(t, err)
		equal(t, "the name", archive.name, "conveyor_1.2.3-rc1_"+system+"_arm64"+ending)
	}
}

func TestTheMacAppHasWhatItsPlistNames(t *testing.T) {
	files, err := sampleRelease("darwin").appFiles()
	noError(t, err)
	data, err := zipped(files.asFS())
	noError(t, err)
	app, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	noError(t, err)
	read := func(name string) []byte {
		file, err := fs.ReadFile(app, "Conveyor.app/Contents/"+name)
		noError(t, err)
		return file
	}
	var plist struct {
		Keys   []string `xml:"dict>key"`
		Values []string `xml:"dict>string"`
	}
	noError(t, xml.Unmarshal(read("Info.plist"), &plist))
	values := map[string]string{}
	for i, value := range plist.Values {
		values[plist.Keys[i]] = value
	}
	equal(t, "the version", values["CFBundleShortVersionString"], "1.2.3")
	equal(t, "the program", string(read("MacOS/"+values["CFBundleExecutable"])), "program")
	equal(t, "the licences", string(read("Resources/"+licencesFile)), "licences")
	checkIcns(t, read("Resources/"+values["CFBundleIconFile"]))
	for _, file := range app.File {
		if file.Mode().IsDir() || file.Name == appProgram {
			equal(t, "the mode of "+file.Name, file.Mode().Perm(), 0o755)
		}
	}
}

func checkIcns(t *testing.T, file []byte) {
	t.Helper()
	equal(t, "the icon's mark", string(file[:4]), "icns")
	equal(t, "the icon's length", int(binary.BigEndian.Uint32(file[4:])), len(file))
	sides := map[string]int{}
	for rest := file[8:]; len(rest) > 0; {
		length := binary.BigEndian.Uint32(rest[4:])
		picture, err := png.DecodeConfig(bytes.NewReader(rest[8:length]))
		noError(t, err)
		sides[string(rest[:4])] = picture.Width
		rest = rest[length:]
	}
	want := map[string]int{
		"ic07": 128, "ic08": 256, "ic09": 512, "ic10": 1024, "ic11": 32, "ic12": 64, "ic13": 256, "ic14": 512,
	}
	if !maps.Equal(sides, want) {
		t.Errorf("got the pictures %v, want %v", sides, want)
	}
}

// emptyWindowsProgram needs only Go's runtime, so it builds far sooner than the game.
func emptyWindowsProgram(t *testing.T) []byte {
	t.Helper()
	source, path := filepath.Join(t.TempDir(), "main.go"), filepath.Join(t.TempDir(), "empty.exe")
	noError(t, os.WriteFile(source, []byte("package main\nfunc main() {}\n"), 0o600))
	// CI has already built the runtime with these flags.
	const quick = "-gcflags=all=-N -l -dwarf=false"
	_, err := target{"windows", "amd64"}.goTool("build", quick, "-ldflags=-s -w", "-o", path, source)
	noError(t, err)
	program, err := os.ReadFile(path)
	noError(t, err)
	return program
}

func TestAWindowsProgramGetsItsResources(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds Go's runtime for Windows")
	}
	program, err := withResources(emptyWindowsProgram(t), "1.2.3-rc1")
	noError(t, err)
	resources, err := winres.LoadFromEXE(bytes.NewReader(program))
	noError(t, err)
	byType := map[winres.Identifier][][]byte{}
	resources.Walk(func(kind, _ winres.Identifier, _ uint16, data []byte) bool {
		byType[kind] = append(byType[kind], data)
		return true
	})
	equal(t, "icons", len(byType[winres.RT_GROUP_ICON]), 1)
	equal(t, "the icon's pictures", len(byType[winres.RT_ICON]), len(iconSides))

	info, err := winversion.FromBytes(slices.Concat(byType[winres.RT_VERSION]...))
	noError(t, err)
	equal(t, "the version's numbers", info.FileVersion, [4]uint16{1, 2, 3, 0})
	equal(t, "the version", info.Table().GetMainTranslation()[winversion.ProductVersion], "1.2.3-rc1")

	manifest, err := winres.AppManifestFromXML(slices.Concat(byType[winres.RT_MANIFEST]...))
	noError(t, err)
	equal(t, "the awareness of density", manifest.DPIAwareness, winres.DPIPerMonitorV2)
	equal(t, "the rights", manifest.ExecutionLevel, winres.AsInvoker)
}

func TestLinuxPackagesListEveryFile(t *testing.T) {
	echo := func(arguments ...string) (string, error) { return strings.Join(arguments, " "), nil }
	r := sampleRelease("linux")
	for _, format := range packageFormats {
		files, err := r.linuxFiles(format, echo)
		noError(t, err)
		modes := map[string]fs.FileMode{}
		for _, entry := range r.nfpmConfig(format, files, "staged").Contents {
			modes[entry.Destination] = entry.Info.Mode
		}
		for path, want := range map[string]fs.FileMode{
			"/usr/bin/conveyor":                                0o755,
			"/usr/share/applications/conveyor.desktop":         0o644,
			"/usr/share/icons/hicolor/48x48/apps/conveyor.png": 0o644,
			"/usr/share/man/man6/conveyor.6.gz":                0o644,
			"/" + format.licences:                              0o644,
		} {
			equal(t, format.name+": the mode of "+path, modes[path], want)
		}
		equal(t, "the script for zsh", string(files[format.zshFunctions+"/_conveyor"].Data), "completion zsh\n")
	}
}

func TestTheMenuEntryOpensEveryFileType(t *testing.T) {
	var types struct {
		All []struct {
			Name string `xml:"type,attr"`
		} `xml:"mime-type"`
	}
	noError(t, xml.Unmarshal(fileTypes, &types))
	var names []string
	for _, fileType := range types.All {
		names = append(names, fileType.Name)
	}
	claimed := regexp.MustCompile(`(?m)^MimeType=(.*);$`).FindStringSubmatch(string(menuEntry))[1]
	want := slices.Sorted(strings.SplitSeq(claimed, ";"))
	slices.Sort(names)
	if !slices.Equal(names, want) {
		t.Errorf("got the file types %v, want the menu entry's %v", names, want)
	}
}

func TestTheMenuEntryIsValid(t *testing.T) {
	validator, err := exec.LookPath("desktop-file-validate")
	if err != nil {
		t.Skip("it needs desktop-file-utils")
	}
	said, err := exec.Command(validator, "linux/conveyor.desktop").CombinedOutput()
	equal(t, "the complaints", string(said), "")
	noError(t, err)
}
