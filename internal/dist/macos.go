package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"

	"golang.org/x/image/draw"
)

const (
	appFolder  = "Conveyor.app"
	appProgram = appFolder + "/Contents/MacOS/conveyor"
	appSeal    = appFolder + "/Contents/_CodeSignature/CodeResources"
)

// infoPlist claims no file types, since the Finder hands files over in an event that Ebitengine does not pass on.
// The oldest macOS is the oldest that Go runs on.
const infoPlist = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
	<key>CFBundleName</key><string>Conveyor</string>
	<key>CFBundleIdentifier</key><string>io.github.conveyor.conveyor</string>
	<key>CFBundleExecutable</key><string>conveyor</string>
	<key>CFBundleIconFile</key><string>conveyor.icns</string>
	<key>CFBundlePackageType</key><string>APPL</string>
	<key>CFBundleInfoDictionaryVersion</key><string>6.0</string>
	<key>CFBundleShortVersionString</key><string>%[1]s</string>
	<key>CFBundleVersion</key><string>%[1]s</string>
	<key>LSApplicationCategoryType</key><string>public.app-category.puzzle-games</string>
	<key>LSMinimumSystemVersion</key><string>12.0</string>
	<key>NSHighResolutionCapable</key><true/>
</dict>
</plist>
`

// macApp returns the app, in a zip file.
func (r release) macApp() (download, error) {
	files, err := r.appFiles()
	if err != nil {
		return download{}, err
	}
	if runtime.GOOS == "darwin" {
		if err := seal(files); err != nil {
			return download{}, err
		}
	}
	data, err := zipped(files.asFS())
	return download{r.stem() + ".app.zip", data}, err
}

func (r release) appFiles() (tree, error) {
	icon, err := icns()
	if err != nil {
		return nil, err
	}
	const contents = appFolder + "/Contents/"
	files := tree{}
	files.addProgram(appProgram, r.program)
	files.add(contents+"Info.plist", fmt.Appendf(nil, infoPlist, plainVersion(r.version)))
	files.add(contents+"Resources/conveyor.icns", icon)
	files.add(contents+"Resources/README.md", r.readme)
	files.add(contents+"Resources/"+licencesFile, r.licences)
	return files, nil
}

// seal gives the app an ad hoc signature, which needs no certificate. Go's linker signs
// only the program, and macOS may call a downloaded app that has no more than that damaged.
func seal(files tree) error {
	return files.onDisk(func(folder string) error {
		codesign := exec.Command("codesign", "--force", "--sign", "-", filepath.Join(folder, appFolder))
		said, err := codesign.CombinedOutput()
		if err != nil {
			return fmt.Errorf("codesign: %w: %s", err, said)
		}
		program, errProgram := os.ReadFile(filepath.Join(folder, appProgram))
		hashes, errHashes := os.ReadFile(filepath.Join(folder, appSeal))
		files.addProgram(appProgram, program)
		files.add(appSeal, hashes)
		return errors.Join(errProgram, errHashes)
	})
}

// icnsSlots are the kinds of PNG picture in an icon file. The last five are for screens of double density.
var icnsSlots = []struct {
	kind string
	side int
}{
	{"ic07", 128}, {"ic08", 256}, {"ic09", 512},
	{"ic11", 32}, {"ic12", 64}, {"ic13", 256}, {"ic14", 512}, {"ic10", 1024},
}

// An icon on macOS leaves a margin: its body takes this much of the largest picture.
const macIconBody, macIconSide = 824, 1024

func icns() ([]byte, error) {
	body, err := iconImage(macIconBody)
	if err != nil {
		return nil, err
	}
	var chunks []byte
	for _, slot := range icnsSlots {
		picture := image.NewRGBA(image.Rect(0, 0, slot.side, slot.side))
		margin := slot.side * (macIconSide - macIconBody) / 2 / macIconSide
		draw.BiLinear.Scale(picture, picture.Bounds().Inset(margin), body, body.Bounds(), draw.Src, nil)
		var file bytes.Buffer
		if err := png.Encode(&file, picture); err != nil {
			return nil, err
		}
		chunks = append(chunks, icnsChunk(slot.kind, file.Bytes())...)
	}
	return icnsChunk("icns", chunks), nil
}

const icnsHeaderSize = 8

// icnsChunk puts four letters and the whole length before some data. The file is itself one chunk.
func icnsChunk(kind string, data []byte) []byte {
	header := binary.BigEndian.AppendUint32([]byte(kind), uint32(icnsHeaderSize+len(data)))
	return append(header, data...)
}
