// Command dist builds what players download: the web site and the desktop
// archives, apps and packages. Run it from the project's root.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

func main() {
	out := flag.String("out", "dist", "the `folder` to write")
	version := flag.String("version", "", "the version in the archives' names (default: from git)")
	only := flag.String("only", "", "build just this `target`: web, or such as linux/amd64")
	packages := flag.Bool("packages", false, "also build .deb and .rpm packages, which fetches and builds nfpm")
	address := flag.String("address", "", "the `URL` at which the site will be published, for previews of links to it")
	serve := flag.Bool("serve", false, "build only the site, and serve it on loopback")
	port := flag.Int("port", 8080, "the port for -serve; 0 picks a free one")
	flag.Parse()
	if *serve {
		*only = "web"
	}
	err := build(*out, cmp.Or(*version, gitVersion()), *only, *address, *packages)
	if err == nil && *serve {
		err = serveSite(filepath.Join(*out, "web"), *port)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "dist:", err)
		os.Exit(1)
	}
}

func gitVersion() string {
	// Without git, or outside a clone, there is no output and so no version.
	described, _ := exec.Command("git", "describe", "--tags", "--always").Output()
	return cmp.Or(strings.TrimPrefix(strings.TrimSpace(string(described)), "v"), "dev")
}

// validVersion allows only what is safe in a file's name and in the linker's flags.
var validVersion = regexp.MustCompile(`^[0-9A-Za-z.+-]+$`)

// build writes one target, or all of them if only is empty.
func build(out, version, only, address string, withPackages bool) error {
	if !validVersion.MatchString(version) {
		return fmt.Errorf("version %q may hold only letters, digits, dots, pluses and dashes", version)
	}
	siteFolder := filepath.Join(out, "web")
	switch only {
	case "":
		if err := writeDownloads(out, version, desktops, withPackages); err != nil {
			return err
		}
		return writeSite(siteFolder, version, address)
	case "web":
		return writeSite(siteFolder, version, address)
	}
	for _, t := range desktops {
		if only == t.os+"/"+t.arch {
			return writeDownloads(out, version, []target{t}, withPackages)
		}
	}
	return fmt.Errorf("there is no target %q; choose web, or linux, windows or darwin with /amd64 or /arm64", only)
}

// announce says that something has been written, and how big a download it is.
func announce(path string, size int) {
	const megabyte = 1e6
	fmt.Printf("%s, %.1f MB\n", path, float64(size)/megabyte)
}

func serveSite(folder string, port int) error {
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port))
	if err != nil {
		return fmt.Errorf("%w; try another -port", err)
	}
	fmt.Printf("Serving at http://%s/\n", listener.Addr())
	server := http.Server{Handler: http.FileServer(http.Dir(folder)), ReadHeaderTimeout: time.Minute}
	return server.Serve(listener)
}
