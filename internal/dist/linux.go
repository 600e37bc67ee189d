package main

import (
	_ "embed"
	"fmt"
	"runtime"
)

// This file says what a Linux package installs.

var (
	//go:embed linux/conveyor.desktop
	menuEntry []byte
	//go:embed linux/conveyor.xml
	fileTypes []byte
)

// A packageFormat is a kind of package, with what differs between the systems that use it.
type packageFormat struct {
	name                   string
	licences, zshFunctions string
	// ownFolders go when the package is removed. dpkg needs no such list.
	ownFolders []string
	// The libraries are loaded while the game runs, so no tool can find them in the program.
	depends, recommends []string
}

const docFolder = "usr/share/doc/conveyor"

var packageFormats = []packageFormat{
	{
		name: "deb", licences: docFolder + "/copyright", zshFunctions: "usr/share/zsh/vendor-completions",
		depends: []string{
			"libc6", "libgl1", "libx11-6", "libxcursor1", "libxext6", "libxi6", "libxinerama1", "libxrandr2",
			"libxrender1",
		},
		// The game plays without sound, and without a clipboard.
		recommends: []string{"libasound2t64 | libasound2", "xclip | xsel | wl-clipboard"},
	},
	{
		name: "rpm", licences: "usr/share/licenses/conveyor/" + licencesFile,
		zshFunctions: "usr/share/zsh/site-functions",
		ownFolders:   []string{docFolder, "usr/share/licenses/conveyor"},
		// Fedora and openSUSE name their packages differently, but agree on the libraries' own names.
		depends: []string{
			"libc.so.6()(64bit)", "libGL.so.1()(64bit)", "libX11.so.6()(64bit)", "libXcursor.so.1()(64bit)",
			"libXext.so.6()(64bit)", "libXi.so.6()(64bit)", "libXinerama.so.1()(64bit)", "libXrandr.so.2()(64bit)",
			"libXrender.so.1()(64bit)",
		},
		recommends: []string{"libasound.so.2()(64bit)", "xclip"},
	},
}

// A gameRunner returns what the game prints for a command.
type gameRunner func(arguments ...string) (string, error)

// thisMachine runs the programs that help with a build.
var thisMachine = target{runtime.GOOS, runtime.GOARCH}

// runGame builds the game for this machine, since the one that is being packed may be for another.
func runGame(arguments ...string) (string, error) {
	return thisMachine.goTool(append([]string{"run", "-trimpath", mainPackage}, arguments...)...)
}

func (r release) linuxFiles(format packageFormat, run gameRunner) (tree, error) {
	files := tree{}
	files.addProgram("usr/bin/conveyor", r.program)
	files.add("usr/share/applications/conveyor.desktop", menuEntry)
	files.add("usr/share/mime/packages/conveyor.xml", fileTypes)
	files.add(docFolder+"/README.md", r.readme)
	files.add(format.licences, r.licences)
	for _, side := range iconSides {
		icon, err := iconFile(side)
		if err != nil {
			return nil, err
		}
		files.add(fmt.Sprintf("usr/share/icons/hicolor/%dx%[1]d/apps/conveyor.png", side), icon)
	}
	for shell, path := range map[string]string{
		"bash": "usr/share/bash-completion/completions/conveyor",
		"fish": "usr/share/fish/vendor_completions.d/conveyor.fish",
		"zsh":  format.zshFunctions + "/_conveyor",
	} {
		script, err := run("completion", shell)
		if err != nil {
			return nil, err
		}
		files.add(path, []byte(script+"\n"))
	}
	manual, err := run("manual")
	if err != nil {
		return nil, err
	}
	packed, err := compress([]byte(manual + "\n"))
	files.add("usr/share/man/man6/conveyor.6.gz", packed)
	return files, err
}
