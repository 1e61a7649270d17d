<?xml version="1.0" encoding="UTF-8"?>
<!-- A verdict or a comparison in GitHub's Markdown. All text comes escaped. -->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">
  <xsl:output method="text" encoding="UTF-8"/>

  <xsl:template match="/sheet">
    <xsl:value-of select="concat('## ', @title, '&#10;')"/>
    <xsl:apply-templates select="lead | table[row]"/>
    <xsl:if test="note | log"><xsl:text>&#10;</xsl:text></xsl:if>
    <xsl:for-each select="note | log"><xsl:value-of select="concat('- ', ., '&#10;')"/></xsl:for-each>
  </xsl:template>

  <xsl:template match="lead"><xsl:value-of select="concat('&#10;', ., '&#10;')"/></xsl:template>

  <xsl:template match="table">
    <xsl:if test="@title"><xsl:value-of select="concat('&#10;### ', @title, '&#10;')"/></xsl:if>
    <xsl:text>&#10;</xsl:text>
    <xsl:apply-templates select="heading"/>
    <xsl:for-each select="heading/cell">|---</xsl:for-each>
    <xsl:text>|&#10;</xsl:text>
    <xsl:apply-templates select="row"/>
  </xsl:template>

  <xsl:template match="heading | row">
    <xsl:for-each select="cell">
      <xsl:variable name="mark" select="substring('**', 1, 2 * (. != '' and (@tone = 'bad' or @tone = 'alert' or @tone = 'strong')))"/>
      <xsl:value-of select="concat('| ', $mark, ., $mark, ' ')"/>
    </xsl:for-each>
    <xsl:text>|&#10;</xsl:text>
  </xsl:template>
</xsl:stylesheet>
