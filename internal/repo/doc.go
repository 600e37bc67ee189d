// Package repo holds the tests of the project's own shape: which package may
// import which, what the public packages promise, and that the code stays plain.
package repo
