# Merged into each Deployment labelled `tier: service`.
apiVersion: apps/v1
kind: Deployment
metadata: { name: every-service }
spec:
  strategy: { rollingUpdate: { maxUnavailable: 0, maxSurge: 1 } }
  template:
    metadata:
      labels: { tier: service }
      annotations: { prometheus.io/scrape: "true", prometheus.io/port: "9090" }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 40
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: { matchLabels: { tier: service } }
          matchLabelKeys: [app]
      containers:
        - name: service
          image: nightdesk
          env:
            - { name: NATS_PASSWORD, valueFrom: { secretKeyRef: { name: servers, key: nats } } }
            - name: NIGHTDESK_NATS_URL
              value: "nats://nightdesk:$(NATS_PASSWORD)@nats-0.nats:4222,\
                nats://nightdesk:$(NATS_PASSWORD)@nats-1.nats:4222,\
                nats://nightdesk:$(NATS_PASSWORD)@nats-2.nats:4222"
          ports:
            - { name: probes, containerPort: 9090 }
          startupProbe:
            httpGet: { path: /livez, port: probes }
            periodSeconds: 2
            timeoutSeconds: 10
            failureThreshold: 90
          readinessProbe:
            httpGet: { path: /readyz, port: probes }
            periodSeconds: 5
            timeoutSeconds: 10
          livenessProbe:
            httpGet: { path: /livez, port: probes }
            periodSeconds: 20
            timeoutSeconds: 10
            failureThreshold: 6
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
      volumes:
        - { name: tmp, emptyDir: { sizeLimit: 256Mi } }
