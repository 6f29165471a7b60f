/**
 * What the style-change detector shares with its trainer: features, models and their files. Hosts
 * need none of it, and it changes with the files' version.
 */
@NullMarked
package dev.ductus.detectors.changes.model;

import org.jspecify.annotations.NullMarked;
