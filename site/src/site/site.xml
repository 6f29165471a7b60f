<?xml version="1.0" encoding="UTF-8"?>
<site xmlns="http://maven.apache.org/SITE/2.0.0" name="Ductus">
  <skin>
    <groupId>org.apache.maven.skins</groupId>
    <artifactId>maven-fluido-skin</artifactId>
    <version>2.1.0</version>
  </skin>
  <publishDate position="none"/>
  <poweredBy>
    <logo name="Ductus" href="index.html"/>
  </poweredBy>
  <body>
    <menu name="Use">
      <item name="Overview" href="index.html"/>
      <item name="Masking" href="masking.html"/>
      <item name="Risk report and review" href="risk-report.html"/>
      <item name="Masking in the browser" href="masking-page.html"/>
      <item name="Redaction" href="redaction.html"/>
      <item name="Authorship" href="authorship.html"/>
      <item name="Stylometry" href="stylometry.html"/>
      <item name="Tutorial: the Federalist" href="federalist.html"/>
      <item name="Coming from stylo or bitig" href="stylo.html"/>
      <item name="Style vectors" href="encoder.html"/>
      <item name="Style change" href="changes.html"/>
      <item name="Rewriting" href="rewriting.html"/>
      <item name="Moderation" href="moderation.html"/>
      <item name="New styles" href="new-styles.html"/>
      <item name="Documents and reports" href="documents.html"/>
      <item name="The clean copy" href="clean-copy.html"/>
      <item name="Batches and streams" href="batches.html"/>
      <item name="Installing" href="installing.html"/>
      <item name="Models" href="models.html"/>
      <item name="Language models" href="language-models.html"/>
      <item name="Fidelity" href="fidelity.html"/>
      <item name="Training" href="training.html"/>
      <item name="Privacy and responsible use" href="privacy.html"/>
    </menu>
    <menu name="Build on">
      <item name="Embedding" href="embedding.html"/>
      <item name="The server" href="server.html"/>
      <item name="Writing a plug-in" href="plug-ins.html"/>
      <item name="Architecture" href="architecture.html"/>
    </menu>
    <menu name="Reference">
      <item name="Operators" href="operators.html"/>
      <item name="Figures" href="figures.html" collapse="true">
        <item name="The four papers" href="figures/papers.html"/>
        <item name="Masking" href="figures/masking.html"/>
        <item name="Authorship" href="figures/authorship.html"/>
        <item name="Stylometry" href="figures/stylometry.html"/>
        <item name="Style vectors" href="figures/encoder.html"/>
        <item name="Style change" href="figures/changes.html"/>
        <item name="Rewriting" href="figures/rewriting.html"/>
        <item name="Moderation" href="figures/moderation.html"/>
        <item name="New styles" href="figures/new-styles.html"/>
        <item name="Models" href="figures/models.html"/>
        <item name="Language models" href="figures/language-models.html"/>
        <item name="Documents and hosting" href="figures/hosting.html"/>
      </item>
      <item name="Licences" href="licences.html"/>
    </menu>
    <menu name="Javadoc">
      <item name="API" href="apidocs/ductus-api-javadoc-jar/index.html"/>
      <item name="Jobs" href="apidocs/ductus-jobs-javadoc-jar/index.html"/>
      <item name="Server" href="apidocs/ductus-server-javadoc-jar/index.html"/>
      <item name="Detectors" href="apidocs/ductus-detectors-javadoc-jar/index.html"/>
      <item name="Profiles" href="apidocs/ductus-stylometry-javadoc-jar/index.html"/>
      <item name="Measures" href="apidocs/ductus-metrics-javadoc-jar/index.html"/>
      <item name="Documents" href="apidocs/ductus-documents-javadoc-jar/index.html"/>
      <item name="Test kit" href="apidocs/ductus-testkit-javadoc-jar/index.html"/>
      <item name="Spark" href="apidocs/ductus-spark-javadoc-jar/index.html"/>
    </menu>
  </body>
</site>
