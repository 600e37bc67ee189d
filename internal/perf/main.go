//go:build linux

// Command perf measures the game beside an empty window, on an X server of its own, and prints how they compare.
// It needs Linux, Xvfb and Mesa. docs/performance.md has the method.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"syscall"
)

const module = "github.com/conveyor/conveyor/"

type options struct {
	rounds                int
	scene, game, pictures string
}

func main() {
	var o options
	flag.IntVar(&o.rounds, "rounds", 5, "how many times to run each scene")
	flag.StringVar(&o.scene, "scene", "", "run only this scene beside the floor: "+sceneNames())
	flag.StringVar(&o.game, "game", "", "measure this program, and not a build of the working tree")
	flag.StringVar(&o.pictures, "pictures", "", "save the last picture of each scene in this folder")
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := compare(ctx, o)
	err = cmp.Or(context.Cause(ctx), err)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "perf:", err)
		os.Exit(1)
	}
}

func compare(ctx context.Context, o options) (err error) {
	if flag.NArg() > 0 {
		return fmt.Errorf("%q is not a flag; to run one scene, give -scene NAME", flag.Arg(0))
	}
	if o.rounds < 1 {
		return errors.New("-rounds must be at least 1")
	}
	chosen, err := chooseScenes(o.scene)
	if err != nil {
		return err
	}
	folder, err := os.MkdirTemp("", "conveyor-perf")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	b := bench{folder: folder, pictures: o.pictures}
	err = b.prepare(ctx, o.game)
	if err != nil {
		return err
	}
	b.display, err = openDisplay(ctx)
	if err != nil {
		return err
	}
	defer b.display.close()

	// The scenes take turns, so that other work on the machine slows all of them alike.
	all := results{}
	for round := range o.rounds {
		for _, s := range chosen {
			measured, err := b.run(ctx, s)
			if err != nil {
				return fmt.Errorf("%s: %w", s.name, err)
			}
			fmt.Fprintf(os.Stderr, "round %d, %s: %v\n", round+1, s.name, measured)
			all[s.name] = append(all[s.name], measured)
		}
	}
	fmt.Print(all.table(chosen))
	return nil
}

// prepare builds the programs, and writes the files that the scenes need.
func (b *bench) prepare(ctx context.Context, game string) (err error) {
	b.floor = filepath.Join(b.folder, "floor")
	b.game = filepath.Join(b.folder, "conveyor")
	if game == "" {
		err = build(ctx, "cmd/conveyor", b.game)
	} else {
		b.game, err = filepath.Abs(game)
	}
	if err == nil && b.pictures != "" {
		err = os.MkdirAll(b.pictures, 0o755)
	}
	if err == nil {
		err = build(ctx, "internal/perf/floor", b.floor)
	}
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(b.folder, clearsFile), []byte(clearsReplay()), 0o644)
}

func build(ctx context.Context, path, program string) error {
	command := exec.CommandContext(ctx, "go", "build", "-trimpath", "-o", program, module+path)
	command.Env = append(os.Environ(), "CGO_ENABLED=0")
	output, err := command.CombinedOutput()
	if err != nil {
		return fmt.Errorf("cannot build %s: %w\n%s", path, err, output)
	}
	return nil
}
