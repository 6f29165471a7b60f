/** JUnit 5 tests of the promises that every operator makes, for a plug-in's author to run. */
@NullMarked
package dev.ductus.testkit;

import org.jspecify.annotations.NullMarked;
