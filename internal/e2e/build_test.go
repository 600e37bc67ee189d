//go:build linux

package e2e

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
)

// Each build is made once, when a test first asks for it.
var (
	// installed is the game as a newcomer gets it.
	installed = sync.OnceValue(func() string {
		goTool([]string{"GOBIN=" + scratch}, "install", "./cmd/conveyor")
		return filepath.Join(scratch, "conveyor")
	})
	// probedProgram also tells what is on its screen, and so do guestProgram and probedSite.
	probedProgram = sync.OnceValue(func() string { return buildProgram("probed", "probe") })
	guestProgram  = sync.OnceValue(func() string { return buildProgram("guest", "probe,ebitenginevmguest") })
	probedSite    = sync.OnceValue(func() string {
		return buildSite("1", "GOFLAGS="+os.Getenv("GOFLAGS")+" -tags=probe")
	})
	// releasedSite is the site as players get it. It is a later version than probedSite.
	releasedSite = sync.OnceValue(func() string { return buildSite("2") })
)

const projectRoot = "../.."

func buildProgram(name, tags string) (path string) {
	path = filepath.Join(scratch, name)
	goTool(nil, "build", "-tags", tags, "-o", path, "./cmd/conveyor")
	return path
}

func buildSite(version string, environment ...string) (folder string) {
	out := filepath.Join(scratch, "site-"+version)
	goTool(environment, "run", "./internal/dist", "-only", "web", "-version", version, "-out", out)
	return filepath.Join(out, "web")
}

// goTool panics if the build fails, since no later test could pass either.
func goTool(environment []string, arguments ...string) {
	if err := filepath.WalkDir(projectRoot, noteSource); err != nil {
		panic(err)
	}
	command := exec.Command("go", arguments...)
	command.Dir = projectRoot
	command.Env = append(os.Environ(), "CGO_ENABLED=0")
	command.Env = append(command.Env, environment...)
	if out, err := command.CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v: %v\n%s", command, err, out))
	}
}

// noteSource looks at a file, because "go test" runs a test again only when a file that it looked at has changed.
func noteSource(path string, entry fs.DirEntry, err error) error {
	if err != nil {
		return err
	}
	notSource := entry.Name() == ".git" || path == filepath.Join(projectRoot, "dist")
	if notSource && entry.IsDir() {
		return fs.SkipDir
	}
	_, err = os.Stat(path)
	return err
}
