package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"

	"github.com/tc-hib/winres"
	winversion "github.com/tc-hib/winres/version"
)

// withResources adds the icon, version and manifest to a Windows program.
// Doing so after linking keeps generated objects out of the source tree.
func withResources(program []byte, version string) ([]byte, error) {
	var resources winres.ResourceSet
	if err := errors.Join(setIcon(&resources), setVersion(&resources, version)); err != nil {
		return nil, err
	}
	resources.SetManifest(winres.AppManifest{
		Description:    "Conveyor",
		Compatibility:  winres.Win10AndAbove,
		ExecutionLevel: winres.AsInvoker,
		// Ebitengine asks for the same when it starts.
		DPIAwareness:        winres.DPIPerMonitorV2,
		LongPathAware:       true,
		UseCommonControlsV6: true,
	})
	var finished bytes.Buffer
	if err := resources.WriteToEXE(&finished, bytes.NewReader(program)); err != nil {
		return nil, fmt.Errorf("adding the Windows resources: %w", err)
	}
	return finished.Bytes(), nil
}

func setIcon(resources *winres.ResourceSet) error {
	var pictures []image.Image
	for _, side := range iconSides {
		picture, err := iconImage(side)
		if err != nil {
			return err
		}
		pictures = append(pictures, picture)
	}
	icon, err := winres.NewIconFromImages(pictures)
	if err != nil {
		return err
	}
	return resources.SetIcon(winres.ID(1), icon)
}

func setVersion(resources *winres.ResourceSet, version string) error {
	var info winversion.Info
	numbers, _ := splitVersion(version)
	copy(info.FileVersion[:], numbers[:])
	copy(info.ProductVersion[:], numbers[:])
	for key, value := range map[string]string{
		winversion.ProductName: "Conveyor",
		// Windows shows the description as the program's name.
		winversion.FileDescription:  "Conveyor",
		winversion.OriginalFilename: "conveyor.exe",
		winversion.FileVersion:      version,
		winversion.ProductVersion:   version,
	} {
		if err := info.Set(winversion.LangDefault, key, value); err != nil {
			return err
		}
	}
	resources.SetVersionInfo(info)
	return nil
}
